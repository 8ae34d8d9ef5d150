// Command site writes the page as static files, which work from any folder of any web host:
//
//	go run ./tools/site DIR
//
// It replaces an earlier version in DIR, and leaves other files alone.
package main

import (
	"log"
	"os"

	"tabuleiro/internal/page"
	"tabuleiro/tools/site/static"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("name the folder to write: go run ./tools/site DIR")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	engine, err := static.Compile()
	if err != nil {
		return err
	}
	site, err := static.Assemble(engine, page.Files())
	if err != nil {
		return err
	}
	return site.Write(folder)
}
