package data

//go:generate go run ../tools/catalogue ..
