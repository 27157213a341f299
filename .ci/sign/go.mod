module sign

go 1.26.8

require github.com/blacktop/go-macho v1.1.298

require github.com/blacktop/go-dwarf v1.1.0 // indirect
