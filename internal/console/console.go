// Package console is Tabuleiro in a terminal: the menu, and the prompt at which games are
// played. The dialogue, refusals included, is one stream on standard output.
package console

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
)

const errYesOrNo fault.Code = "console.yes_or_no"

// errDeclined is the answer "no".
var errDeclined = errors.New("declined")

// Console is a dialogue with one user.
type Console struct {
	Terminal *terminal.Terminal
	Say      *i18n.Printer
	Engine   *engine.Engine
	Random   *rand.Rand
	// LessonsFile keeps the steps of lessons that the user has done.
	LessonsFile string
	// Serve runs the server for the menu, for this machine alone or for a classroom.
	Serve func(say *i18n.Printer, classroom bool) error
}

// errLeave ends the dialogue because the user left, which is no failure. The end of the input means the same.
var errLeave = io.EOF

func unlessLeft(err error) error {
	if errors.Is(err, errLeave) {
		return nil
	}
	return err
}

func (c *Console) refusal(err error) string { return c.Say.Text("console.refusal", "cause", err) }

// ask implements view.Ask.
func (c *Console) ask(question string, accept func(answer string) error) error {
	for {
		answer, err := c.Terminal.ReadLine(question+" ", nil)
		if errors.Is(err, errLeave) || slices.Contains([]string{"sair", "quit"}, strings.ToLower(answer)) {
			return errLeave
		}
		if err == nil {
			err = accept(answer)
		}
		if err == nil || errors.Is(err, errLeave) || errors.Is(err, errDeclined) {
			return err
		}
		c.Terminal.Print(c.refusal(err))
	}
}

// requireYes returns errDeclined for a no, and refuses what is neither.
func requireYes(answer string) error {
	switch strings.ToLower(answer) {
	case "s", "sim", "y", "yes":
		return nil
	case "n", "não", "nao", "no":
		return errDeclined
	}
	return errYesOrNo
}

// confirm asks a person before something is lost. A script cannot foresee the question,
// so it is never asked one.
func (c *Console) confirm(id string, facts ...any) error {
	if !c.Terminal.Typed {
		return nil
	}
	return c.ask(c.Say.Text(id, facts...), requireYes)
}

func (c *Console) viewOf(g game.Game) view.View { return view.New(g, c.Say, c.Terminal.Style) }

// wrap breaks text into lines that fit the window.
func (c *Console) wrap(text string) []string {
	columns, _ := c.Terminal.Size()
	return strings.Split(wordwrap.WrapString(text, uint(min(columns, 100)-1)), "\n")
}

// page shows lines a screenful at a time, so that none scrolls away unread.
func (c *Console) page(lines []string) error {
	_, rows := c.Terminal.Size()
	for c.Terminal.Screen && c.Terminal.Typed && len(lines) >= rows && rows > 1 {
		c.Terminal.Print(lines[:rows-1]...)
		lines = lines[rows-1:]
		if _, err := c.Terminal.ReadLine(c.Say.Text("console.more"), nil); errors.Is(err, errLeave) {
			return err
		}
	}
	c.Terminal.Print(lines...)
	return nil
}
