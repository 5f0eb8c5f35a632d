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

func ExampleCheck() {
	model := must(metamodels.Loader{}.Load("example:folders"))
	for _, text := range []string{"Folder.allInstances()->forAll(entries->size() <= 2)", "File.allInstances()->forAll(parent <> null)"} {
		result := must(finder.Check(context.Background(), model, finder.Query{}, must(model.ParseCondition(text))))
		fmt.Println(result.Verdict)
	}
	// Output:
	// holds
	// violated
}

func ExampleList() {
	model := must(metamodels.Loader{}.Load("example:list"))
	query := finder.Query{Scope: []string{"Node=2", "Integer=0"}}
	sizes := map[string]int{}
	result := must(finder.List(context.Background(), model, query, finder.Listing{
		Classify: []string{"Node.allInstances()->select(next = null)->size()"},
		Yield: func(item finder.Item) error {
			sizes[item.Values[0]] = len(item.Witness.Objects())
			return nil
		},
	}))
	fmt.Println(result.Count, result.Complete, sizes)
	// Output: 3 true map[0:2 1:2 2:2]
}

// An analyser checks its path conditions against one model, and has them all decided.
func ExampleConfirm() {
	model := must(metamodels.Loader{}.Load("example:folders"))
	var batch finder.Batch
	for _, text := range []string{
		"File.allInstances()->exists(f | f.parent.oclIsUndefined())",
		"Folder.allInstances()->exists(f | f.entries->size() > 2)",
	} {
		batch.Warnings = append(batch.Warnings, finder.Warning{Condition: must(model.ParseConditionIn(ocl.ATL, text))})
	}
	for _, outcome := range must(finder.Confirm(context.Background(), model, batch)) {
		fmt.Println(outcome.Verdict, outcome.Bindings)
	}
	// Output:
	// confirmed map[f:file1]
	// discarded map[]
}
