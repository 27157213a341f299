//go:build linux

package e2e

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"linefall/game"
)

// eachSourceFile parses the module's Go files, apart from tests and their data.
func eachSourceFile(t *testing.T, visit func(name string, file *ast.File)) {
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata/") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err == nil {
			visit(name, file)
		}
		return err
	}))
}

func TestNothingInTheUIHoldsEverything(t *testing.T) {
	const mostAtTheTop, mostForAType = 8, 7
	var atTheTop []string
	filesOf := map[string][]string{}
	eachSourceFile(t, func(name string, file *ast.File) {
		if path.Dir(name) == "ui" {
			atTheTop = append(atTheTop, name)
		}
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv != nil && strings.HasPrefix(name, "ui/") {
				receiver := path.Dir(name) + "." + strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				filesOf[receiver] = slices.Compact(append(filesOf[receiver], name))
			}
		}
	})
	if len(atTheTop) == 0 || len(atTheTop) > mostAtTheTop {
		t.Errorf("the top of ui has %v", atTheTop)
	}
	for receiver, files := range filesOf {
		if len(files) > mostForAType {
			t.Errorf("%s has methods in %v", receiver, files)
		}
	}
}

// The two tables list the modes, but that is no comparison.
func TestNothingComparesModes(t *testing.T) {
	eachSourceFile(t, func(name string, file *ast.File) {
		for node := range ast.Preorder(file) {
			var compared []ast.Expr
			switch node := node.(type) {
			case *ast.BinaryExpr:
				compared = []ast.Expr{node.X, node.Y}
			case *ast.CaseClause:
				compared = node.List
			}
			for _, operand := range compared {
				constant, qualified := strings.CutPrefix(types.ExprString(operand), "game.")
				if (qualified || file.Name.Name == "game") && slices.Contains(game.Modes(), game.Mode(strings.ToLower(constant))) {
					t.Errorf("%s compares a mode with %s: give the modes' table a column instead", name, constant)
				}
			}
		}
	})
}
