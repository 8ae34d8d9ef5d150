package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

const (
	errNeedsFile    fault.Code = "console.needs_file"
	errTakesNothing fault.Code = "console.takes_nothing"
	errPos          fault.Code = "console.bad_pos"
)

// The kinds of argument, as the IDs of their names.
const (
	fileArgument   = "argument.file"
	numberArgument = "argument.number"
)

// command is something other than a move that can be typed at the prompt.
type command struct {
	names    []string
	argument string
	help     string
	run      func(t *dialogue, argument string) error
}

func commands() []command {
	acting := func(a play.Action) func(*dialogue, string) error {
		return func(t *dialogue, _ string) error { return t.act(a) }
	}
	return []command{
		{[]string{"gr", "gravar", "save"}, fileArgument, "help.save", (*dialogue).save},
		{[]string{"ler", "load"}, fileArgument, "help.load", (*dialogue).load},
		{[]string{"movs", "moves"}, "", "help.moves", (*dialogue).listMoves},
		{[]string{"pos"}, numberArgument, "help.pos", (*dialogue).goToLine},
		{[]string{"jog"}, "", "help.jog", acting(play.Action{Kind: play.Delegate, Level: engine.Perfect})},
		{[]string{"jog2"}, "", "help.jog2", acting(play.Action{Kind: play.Delegate, Level: engine.Club})},
		{[]string{"novo", "new"}, "", "help.new", (*dialogue).startAgain},
		{[]string{"desfazer", "undo"}, "", "help.undo", acting(play.Action{Kind: play.Undo})},
		{[]string{"dica", "hint"}, "", "help.hint", (*dialogue).hint},
		{[]string{"mais", "more"}, "", "help.more", (*dialogue).sayMore},
		{[]string{"rever", "review"}, "", "help.review", (*dialogue).review},
		{[]string{"ese", "whatif"}, "", "help.what_if", (*dialogue).whatIf},
		{[]string{"regras", "rules"}, "", "help.rules", (*dialogue).rules},
		{[]string{"ajuda", "help", "?"}, "", "help.help", (*dialogue).help},
		{[]string{"Q", "sair", "quit"}, "", "help.quit", func(*dialogue, string) error { return errLeave }},
	}
}

func findCommand(word string) (command, bool) {
	for _, c := range commands() {
		if slices.ContainsFunc(c.names, func(name string) bool { return strings.EqualFold(name, word) }) {
			return c, true
		}
	}
	return command{}, false
}

func (c command) invoke(t *dialogue, word, argument string) error {
	switch {
	case c.argument == "" && argument != "":
		return errTakesNothing.With("command", word)
	case c.argument == fileArgument && argument == "":
		return errNeedsFile.With("command", word)
	}
	return c.run(t, argument)
}

func (t *dialogue) startAgain(string) error {
	if !t.over() && !t.inTasks() {
		if yes, err := t.mayDiscard(); !yes {
			return err
		}
	}
	return t.newGame()
}

func (t *dialogue) listMoves(string) error {
	if t.state.History.Len() == 0 {
		t.note("console.no_moves")
	}
	return t.page(t.state.History.Lines())
}

func (t *dialogue) goToLine(argument string) error {
	last := len(t.state.History.Lines())
	line, err := strconv.Atoi(argument)
	if err != nil || line < 0 || line > last {
		return errPos.With("last", last)
	}
	t.takeOver(min(line*record.MovesPerLine, t.state.History.Len()))
	return nil
}

func (t *dialogue) howToMove() string { return t.Say.Text(t.Game.Family() + ".how_to_move") }

func (t *dialogue) rules(string) error {
	return t.page(t.wrap("\n" + t.Say.Paragraphs(t.Game.Rules()) + "\n\n" + t.howToMove()))
}

func (t *dialogue) help(string) error {
	lines := t.wrap("\n" + t.howToMove())
	for _, c := range commands() {
		usage := strings.Join(c.names, ", ")
		if c.argument != "" {
			usage += " " + t.Say.Text(c.argument)
		}
		lines = append(lines, fmt.Sprintf("  %-27s%s", usage, t.Say.Text(c.help)))
	}
	return t.page(lines)
}
