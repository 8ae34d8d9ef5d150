package web

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
	"tabuleiro/internal/savefile"
)

// line is how the page names a position: a game, a board to start from if it is not the
// usual one, with "/" between its rows, and moves.
type line struct {
	Game  string   `json:"game"`
	Board string   `json:"board"`
	Moves []string `json:"moves"`
}

func lineOf(r record.Record) line {
	l := line{Game: r.Game().Name(), Moves: strings.Fields(game.Join(r.Moves(), " "))}
	if !r.Complete() {
		l.Board = strings.Join(r.At(0).Diagram().Lines(), "/")
	}
	return l
}

// question is the body of any request about a position.
type question struct {
	line
	Level, Move, Goal, Grade string
	Seed                     uint64
}

func (c *call) question() (q question, r record.Record, err error) {
	if err := c.read(&q); err != nil {
		return q, r, err
	}
	g, err := games.Parse(q.Game)
	if err != nil {
		return q, r, err
	}
	if r = record.New(g.Start()); q.Board != "" {
		if r, err = savefile.Parse([]byte(strings.ReplaceAll(q.Board, "/", "\n")), g); err != nil {
			return q, r, err
		}
	}
	r, err = r.PlayAll(q.Moves)
	return q, r, err
}

// openQuestion is a question about a game that is still in play.
func (c *call) openQuestion() (question, record.Record, error) {
	q, r, err := c.question()
	if err == nil && r.Position().Outcome().Over {
		err = game.ErrOver
	}
	return q, r, err
}

// keyOf is the same for the same game so far.
func keyOf(r record.Record) string { return fmt.Sprint(lineOf(r)) }

func (s *server) start(c *call) error {
	var families, languages []object
	for _, family := range games.Families {
		var variants []object
		for _, name := range family.Featured {
			g, _ := games.Parse(name)
			variants = append(variants, object{"name": name, "label": c.words(g, g.Board())})
		}
		families = append(families, object{"name": family.Name, "variants": variants})
	}
	for _, language := range i18n.Languages {
		languages = append(languages, object{"tag": language, "name": s.printers[language].Text("language.name")})
	}
	return c.reply(object{
		"language": c.say.Language(), "languages": languages, "messages": c.say.Catalogue(page.Speaks),
		"families": families, "levels": engine.Levels, "addresses": list(s.Addresses()), "helpOff": s.helpOff(c),
	})
}

// frame is all that the page needs to draw a position and offer its moves.
func (s *server) frame(c *call) error {
	_, r, err := c.question()
	if err != nil {
		return err
	}
	g, p := r.Game(), r.Position()
	name, movers, ending := c.say.Sides(games.FamilyOf(g)), []int{}, ""
	for i := range r.Len() {
		movers = append(movers, int(r.At(i).Turn()))
	}
	if p.Outcome().Over {
		ending = c.words(g, p.Ending()...)
	}
	return c.reply(object{
		"game": g.Name(), "family": g.Family(), "variant": c.words(g, g.Board()), "rules": c.say.Paragraphs(g.Rules()),
		"sides": []string{name(game.First), name(game.Second)}, "moves": r.Moves(), "movers": movers,
		"diagram": p.Diagram(), "legal": list(p.Moves()), "turn": p.Turn(), "over": p.Outcome().Over, "winner": p.Outcome().Winner,
		"winning": list(p.WinningCells()), "ending": ending, "draws": games.MethodOf(p.Game()).Draws,
		"file": string(savefile.Format(r)),
	})
}

func (s *server) open(c *call) error {
	data, err := io.ReadAll(io.LimitReader(c.r.Body, savefile.MaxSize+1))
	if err != nil {
		return errBody
	}
	playing, _ := games.Parse(c.r.URL.Query().Get("game"))
	r, err := savefile.Parse(data, playing)
	if err != nil {
		return err
	}
	return c.reply(lineOf(r))
}

func (s *server) move(c *call) error {
	q, r, err := c.openQuestion()
	if err != nil {
		return err
	}
	level, err := engine.ParseLevel(q.Level)
	if err != nil {
		return err
	}
	key := fmt.Sprint(level, keyOf(r))
	if slices.Index(engine.Levels, level) < slices.Index(engine.Levels, engine.Expert) {
		key = fmt.Sprintf("%p", c) // too cheap to share, and a class should not all see one game
	}
	return s.moves.Follow(c.r.Context(), key, func(ctx context.Context, publish func(game.Move)) error {
		move, err := s.pool.Move(ctx, level, r.Position())
		if err == nil {
			publish(move)
		}
		return err
	}, func(move game.Move) error { return c.reply(object{"move": move}) })
}
