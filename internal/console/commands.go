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
	run      func(argument string) error
}

func (d *dialogue) commands() []command {
	acting := func(a play.Action) func(string) error {
		return func(string) error { return d.act(a) }
	}
	return []command{
		{[]string{"gr", "gravar", "save"}, fileArgument, "help.save", d.save},
		{[]string{"ler", "load"}, fileArgument, "help.load", d.load},
		{[]string{"movs", "moves"}, "", "help.moves", d.listMoves},
		{[]string{"pos"}, numberArgument, "help.pos", d.goToLine},
		{[]string{"jog"}, "", "help.jog", acting(play.Action{Kind: play.Delegate, Level: engine.Perfect})},
		{[]string{"jog2"}, "", "help.jog2", acting(play.Action{Kind: play.Delegate, Level: engine.Club})},
		{[]string{"novo", "new"}, "", "help.new", d.startAgain},
		{[]string{"desfazer", "undo"}, "", "help.undo", acting(play.Action{Kind: play.Undo})},
		{[]string{"dica", "hint"}, "", "help.hint", d.hint},
		{[]string{"mais", "more"}, "", "help.more", d.sayMore},
		{[]string{"rever", "review"}, "", "help.review", d.review},
		{[]string{"ese", "whatif"}, "", "help.what_if", d.whatIf},
		{[]string{"regras", "rules"}, "", "help.rules", d.rules},
		{[]string{"ajuda", "help", "?"}, "", "help.help", d.help},
		{[]string{"Q", "sair", "quit"}, "", "help.quit", func(string) error { return errLeave }},
	}
}

func (d *dialogue) findCommand(word string) (command, bool) {
	for _, c := range d.commands() {
		if slices.ContainsFunc(c.names, func(name string) bool { return strings.EqualFold(name, word) }) {
			return c, true
		}
	}
	return command{}, false
}

func (c command) invoke(word, argument string) error {
	switch {
	case c.argument == "" && argument != "":
		return errTakesNothing.With("command", word)
	case c.argument == fileArgument && argument == "":
		return errNeedsFile.With("command", word)
	}
	return c.run(argument)
}

func (d *dialogue) startAgain(string) error {
	if !d.state.Ended() && !d.inTasks() && d.hasUnsavedMoves() {
		if err := d.confirm("console.discard"); err != nil {
			return err
		}
	}
	return d.newGame()
}

func (d *dialogue) listMoves(string) error {
	if d.state.History.Len() == 0 {
		d.note("console.no_moves")
	}
	return d.page(d.state.History.Lines())
}

func (d *dialogue) goToLine(argument string) error {
	last := len(d.state.History.Lines())
	line, err := strconv.Atoi(argument)
	if err != nil || line < 0 || line > last {
		return errPos.With("last", last)
	}
	d.takeOver(min(line*record.MovesPerLine, d.state.History.Len()))
	return nil
}

func (d *dialogue) howToMove() string { return d.Say.Text(d.state.Game().Family() + ".how_to_move") }

func (d *dialogue) rules(string) error {
	return d.page(d.wrap("\n" + d.Say.Paragraphs(d.state.Game().Rules()) + "\n\n" + d.howToMove()))
}

func (d *dialogue) help(string) error {
	lines := d.wrap("\n" + d.howToMove())
	for _, c := range d.commands() {
		usage := strings.Join(c.names, ", ")
		if c.argument != "" {
			usage += " " + d.Say.Text(c.argument)
		}
		lines = append(lines, fmt.Sprintf("  %-27s%s", usage, d.Say.Text(c.help)))
	}
	return d.page(lines)
}
