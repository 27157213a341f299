package lessons

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"testing"

	"linefall/internal/review"
)

// constantsFrom returns the exported constants of package review in the block that begins with one.
// They are read from the source, so that a new one cannot be forgotten here.
func constantsFrom(t *testing.T, first string) (names []string) {
	paths, _ := filepath.Glob("../../review/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			block, ok := decl.(*ast.GenDecl)
			if !ok || block.Tok != token.CONST || block.Specs[0].(*ast.ValueSpec).Names[0].Name != first {
				continue
			}
			for _, spec := range block.Specs {
				if name := spec.(*ast.ValueSpec).Names[0]; name.IsExported() {
					names = append(names, name.Name)
				}
			}
			return names
		}
	}
	t.Fatalf("no constants begin with %s", first)
	return nil
}

func checkLeads[K ~uint8](t *testing.T, first string, lessonFor func(K) string) {
	for kind, name := range constantsFrom(t, first) {
		id := lessonFor(K(kind))
		_, found := ByID(id)
		if none := name == "NoHabit" || name == "NoTechnique"; none && id != "" || !none && !found {
			t.Errorf("%s leads to %q", name, id)
		}
	}
}

func TestAllThatAReviewFindsLeadsToALesson(t *testing.T) {
	checkLeads[review.ReasonKind](t, "TopsOut", ForReason)
	checkLeads[review.HabitKind](t, "NoHabit", ForHabit)
	checkLeads[review.Technique](t, "NoTechnique", ForTechnique)
}
