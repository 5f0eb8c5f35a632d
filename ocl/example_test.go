package ocl_test

import (
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/oclfind/oclfind/metamodels"
	"github.com/oclfind/oclfind/ocl"
)

func ExampleError() {
	model, _, err := metamodels.Load("example:list")
	if err != nil {
		log.Fatal(err)
	}
	_, err = model.ParseCondition("Node.allInstances()->exists(n | n.valeu > 0)")
	if wrong, ok := errors.AsType[*ocl.Error](err); ok {
		for _, d := range wrong.Diagnostics() {
			fmt.Println(d.Code, d.Pos.Column, d.End.Column, d.Hint)
		}
	}
	// Output: unknown-name 35 40 did you mean "value"?
}

func ExampleObject() {
	loader := metamodels.Loader{FS: fstest.MapFS{
		"two.yaml": {Data: []byte("Node: {a: {value: 1, next: b}, b: {value: 2}}")},
	}}
	model, err := loader.Load("example:list")
	if err != nil {
		log.Fatal(err)
	}
	snapshot, err := loader.LoadSnapshot("two.yaml", model)
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range snapshot.Objects() {
		object, _ := snapshot.Object(name)
		for _, feature := range object.Features() {
			for _, v := range object.Values(feature) {
				if target, isLink := v.Object(); isLink {
					fmt.Println(name, feature, "leads to the", target.Class(), target.Name())
				} else {
					fmt.Println(name, feature, "is", v)
				}
			}
		}
	}
	// Output:
	// a value is 1
	// a next leads to the Node b
	// b value is 2
}
