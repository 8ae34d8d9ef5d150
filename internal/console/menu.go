package console

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

const errChoice fault.Code = "menu.bad_choice"

// errBack returns to the menu before.
var errBack = errors.New("back")

// option is a line of a menu.
type option struct {
	label  string
	choose func() error
}

// Menu lets the user choose a game and an opponent, and then plays.
func (c *Console) Menu() error {
	for {
		var options []option
		for _, family := range games.Families {
			label := c.Say.Text(family.Name+".title") + ": " + c.Say.Text(family.Name+".about")
			options = append(options, option{label, func() error { return c.boardMenu(family.Family) }})
		}
		options = append(options,
			option{c.Say.Text("menu.browser"), func() error { return c.serve(false) }},
			option{c.Say.Text("menu.classroom"), func() error { return c.serve(true) }},
			option{c.Say.Text("menu.language"), c.languageMenu},
			option{c.Say.Text("menu.learn"), c.trackMenu})
		if err := c.choose("menu.game", options, 1, c.quit()); !errors.Is(err, errBack) {
			return unlessLeft(err)
		}
	}
}

// serve goes back to the menu after a failure, since a window that a double click opened would close unread.
func (c *Console) serve(classroom bool) error {
	if err := c.Serve(c.Say, classroom); err != nil {
		c.Terminal.Print(c.wrap(c.refusal(err))...)
		return errBack
	}
	return nil
}

func (c *Console) languageMenu() error {
	var options []option
	for _, language := range i18n.Languages {
		options = append(options, option{language.Name(), func() error {
			c.Say = i18n.New(language)
			return errBack
		}})
	}
	return c.choose("menu.language", options, slices.Index(i18n.Languages, c.Say.Language())+1, c.back())
}

func (c *Console) boardMenu(family game.Family) error {
	var options []option
	var v view.View
	for _, name := range family.Featured {
		g := course.MustParse(name)
		v = c.viewOf(g)
		options = append(options, option{c.Say.Phrases(nil, g.Board()), func() error { return c.opponentMenu(g) }})
	}
	if sizer, ok := v.(view.Sizer); ok {
		options = append(options, option{c.Say.Text("menu.other_board"), func() error {
			g, err := sizer.AskSize(c.ask)
			if err != nil {
				return err
			}
			return c.opponentMenu(g)
		}})
	}
	return c.choose("menu.board", options, 1, c.back())
}

func (c *Console) opponentMenu(g game.Game) error {
	options := []option{{c.Say.Text("menu.friend"), func() error { return c.Play(Match{Game: g}) }}}
	for _, level := range engine.Levels {
		label := c.Say.Text("level."+string(level)) + ": " + c.Say.Text("level.about_"+string(level))
		options = append(options, option{label, func() error { return c.Play(Match{Game: g, Computer: level}) }})
	}
	return c.choose("menu.opponent", options, slices.Index(engine.Levels, engine.Club)+2, c.back())
}

// ChooseLesson lists a track's lessons, and plays the one that is chosen.
func (c *Console) ChooseLesson(track course.Track) error {
	return unlessLeft(c.lessonMenu(track, c.quit()))
}

func (c *Console) lessonMenu(track course.Track, out option) error {
	var options []option
	for _, lesson := range track.Lessons {
		label := fmt.Sprintf("%s (%s)", c.Say.Phrases(nil, lesson.Title()), lesson.ID)
		options = append(options, option{label, func() error { return c.PlayTasks(play.Learning(lesson, 1)) }})
	}
	return c.choose("menu.lesson", options, 1, out)
}

func (c *Console) trackMenu() error {
	var options []option
	for _, track := range course.Tracks {
		title := c.Say.Text(track.Family + ".title")
		options = append(options, option{title, func() error { return c.lessonMenu(track, c.back()) }})
	}
	return c.choose("menu.learn", options, 1, c.back())
}

func (c *Console) back() option {
	return option{c.Say.Text("menu.back"), func() error { return errBack }}
}

func (c *Console) quit() option {
	return option{c.Say.Text("menu.quit"), func() error { return errLeave }}
}

// choose shows options numbered from 1 and a way out numbered 0, and runs the one chosen.
func (c *Console) choose(title string, options []option, byDefault int, out option) error {
	c.Terminal.Print("", c.Terminal.Style.Paint(c.Say.Text(title), color.Bold))
	for i, o := range options {
		c.Terminal.Print(fmt.Sprintf("  %d. %s", i+1, o.label))
	}
	c.Terminal.Print("  0. " + out.label)
	var number int
	err := c.ask(c.Say.Text("menu.prompt", "default", byDefault), func(answer string) (err error) {
		if strings.EqualFold(answer, "q") {
			return errLeave
		}
		number, err = strconv.Atoi(cmp.Or(answer, strconv.Itoa(byDefault)))
		if err != nil || number < 0 || number > len(options) {
			return errChoice.With("text", fault.Quote(answer), "last", len(options))
		}
		return nil
	})
	if err != nil {
		return err
	}
	return append([]option{out}, options...)[number].choose()
}
