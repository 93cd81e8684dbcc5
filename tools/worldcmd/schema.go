package worldcmd

import (
	"fmt"

	"github.com/kingsgate-mud/kingsgate/world/areafile"
)

type schemaCommand struct {
	File string `arg:"" default:"area" enum:"area,world,rules,help,messages" help:"The kind of file: area, world, rules, help or messages."`
}

func (schemaCommand) Help() string {
	return `Save the schema in the world's folder, and name it on an area's first line:

    kingsgate world schema > myworld/area.schema.json
    # yaml-language-server: $schema=../area.schema.json`
}

func (c *schemaCommand) Run() error {
	schema, err := areafile.Schema(c.File + ".yaml")
	if err == nil {
		_, err = fmt.Printf("%s\n", schema)
	}
	return err
}

type keysCommand struct{}

func (keysCommand) Help() string {
	return `Example:

    kingsgate world keys > keys.md`
}

func (keysCommand) Run() error {
	_, err := fmt.Print(areafile.Reference())
	return err
}
