package format

import (
	"maps"
	"slices"
)

// Names lists, in order, the formats that pass can.
func Names(can func(Format) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(formats)), func(name string) bool { return !can(formats[name]) })
}
