package finder_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/oclfind/oclfind/finder"
	"github.com/oclfind/oclfind/metamodels"
	"github.com/oclfind/oclfind/ocl"
)

func Example() {
	model, _, err := metamodels.Load("example:list")
	if err != nil {
		log.Fatal(err)
	}
	condition, err := model.ParseCondition("Node.allInstances()->exists(n | n.length() = 3)")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	for _, bound := range []string{"Node=0..2", "Node=0..3"} {
		result, err := finder.Find(ctx, model, finder.Query{Conditions: []*ocl.Condition{condition}, Scope: []string{bound}})
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(bound, result.Verdict)
		if result.Verdict == finder.Found {
			fmt.Println(result.Witness.Objects())
			fmt.Println(result.Witness.Eval(ctx, result.Bindings["n"]+".next.length()"))
		}
	}
	// Output:
	// Node=0..2 none
	// Node=0..3 found
	// [node1 node2 node3]
	// 2 <nil>
}
