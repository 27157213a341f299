// Package assets holds everything that is embedded in the game: pictures, fonts,
// music scores and translations.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed fonts/*.otf text/*.txt
var files embed.FS

// Files returns the fonts, under fonts/, and the translation tables, under text/.
func Files() fs.FS { return files }
