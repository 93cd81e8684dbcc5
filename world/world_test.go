package world

import (
	"slices"
	"testing"
)

func TestAreasStayInOrderThroughEdits(t *testing.T) {
	w := New()
	for _, id := range []string{"moor", "abbey", "zoo", "inn"} {
		w.SetArea(&Area{ID: id})
	}
	before, inn := w.Areas(), &Area{ID: "inn"}
	w.SetArea(inn)
	w.RemoveArea("abbey")
	w.RemoveArea("absent")
	if want := []*Area{inn, w.Area("moor"), w.Area("zoo")}; !slices.Equal(w.Areas(), want) {
		t.Errorf("got %v, want %v", w.Areas(), want)
	}
	if before[0].ID != "abbey" || before[1] == inn {
		t.Error("an edit changed a list that was returned before it")
	}
}
