package view

import (
	"slices"
	"strings"

	"github.com/fatih/color"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games/quarto"
)

type quartoView struct{ base }

func init() { byFamily[quarto.Family.Name] = func(b base) View { return quartoView{b} } }

var quartoLooks = map[quarto.Trait][]color.Attribute{quarto.Light: {color.FgMagenta}, quarto.Dark: {color.FgRed}}

// piece pictures a piece's size, shape and top. Its code follows, which tells light from dark when there is no colour.
func (v quartoView) piece(piece quarto.Piece) string {
	glyphs := []string{"○", "●", "□", "■", "◦", "•", "▫", "▪"}
	if v.style.ASCII {
		glyphs = []string{"(  )", "(##)", "[  ]", "[##]", " ( )", " (#)", " [ ]", " [#]"}
	}
	index := 0
	for _, trait := range []quarto.Trait{quarto.Tiny, quarto.Square, quarto.Filled} {
		index *= 2
		if piece.Has(trait) {
			index++
		}
	}
	shade := quarto.Light
	if piece.Has(quarto.Dark) {
		shade = quarto.Dark
	}
	return v.style.Paint(glyphs[index], quartoLooks[shade]...) + " " + string(piece.Code())
}

func (v quartoView) Board(scene Scene) []string {
	p := scene.Position.(quarto.Position)
	winning := p.WinningCells()
	drawCell := func(cell game.Cell) string {
		piece, taken := p.At(cell)
		switch {
		case !taken:
			return v.emptyCell(scene, cell)
		case slices.Contains(winning, cell.Move()):
			return v.style.Paint("*", color.Bold) + v.piece(piece) + v.style.Paint("*", color.Bold)
		}
		return v.piece(piece)
	}
	g := grid{columns: quarto.Side, rows: quarto.Side, cellWidth: width(v.piece(0)) + 2, cell: drawCell}
	lines := Beside(append([]string{g.heading(game.ColumnName)}, g.ruled()...), v.legend(), 2)
	lines = append(lines, v.tray(p.Left(), scene.Labels)...)
	if piece, given := p.InHand(); given {
		var traits []string
		for trait := quarto.Big; trait <= quarto.Empty; trait++ {
			if piece.Has(trait) {
				traits = append(traits, v.trait(trait))
			}
		}
		lines = append(lines, v.say.Text("quarto.in_hand", "piece", v.piece(piece), "traits", v.say.List(traits)))
	}
	return lines
}

func (v quartoView) legend() []string {
	entry := func(trait quarto.Trait) string {
		return trait.Letter() + " " + v.style.Paint(v.trait(trait), quartoLooks[trait]...)
	}
	lines := []string{v.say.Text("quarto.legend")}
	for trait := quarto.Big; trait <= quarto.Empty; trait += 2 {
		lines = append(lines, pad(entry(trait), 12)+entry(trait+1))
	}
	return lines
}

func (v quartoView) tray(left []quarto.Piece, labels map[game.Move]string) []string {
	if len(left) == 0 {
		return nil
	}
	lines := []string{v.say.Text("quarto.left")}
	for row := range slices.Chunk(left, 6) {
		line := ""
		for _, piece := range row {
			line += "  " + v.piece(piece) + " " + pad(labels[piece.Code()], 1)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

func (v quartoView) trait(trait quarto.Trait) string { return v.say.Text("trait." + trait.String()) }

func (v quartoView) Status(scene Scene) string {
	turn := scene.Position.Turn()
	id := scene.pick(turn, "quarto.gives", "quarto.gives_user", "quarto.gives_computer")
	if _, given := scene.Position.(quarto.Position).InHand(); given {
		id = scene.pick(turn, "quarto.places", "quarto.places_user", "quarto.places_computer")
	}
	return v.round(scene) + v.say.Text(id, "player", turn, "other", turn.Opponent())
}

func (v quartoView) Prompt(scene Scene) string {
	if _, given := scene.Position.(quarto.Position).InHand(); given {
		return v.say.Text("quarto.prompt_cell") + " "
	}
	return v.say.Text("quarto.prompt_piece") + " "
}

func (v quartoView) Played(from game.Position, move game.Move) string {
	if piece, given := from.(quarto.Position).InHand(); given {
		return v.say.Text("quarto.placed", "piece", v.piece(piece), "move", move)
	}
	piece, _ := quarto.ParsePiece(string(move))
	return v.say.Text("quarto.gave", "piece", v.piece(piece))
}
