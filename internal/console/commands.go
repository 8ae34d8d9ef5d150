package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

const (
	errNeedsFile     fault.Code = "console.needs_file"
	errTakesNothing  fault.Code = "console.takes_nothing"
	errPos           fault.Code = "console.bad_pos"
	errNothingToUndo fault.Code = "console.nothing_to_undo"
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
	playAs := func(level engine.Level) func(*dialogue, string) error {
		return func(t *dialogue, _ string) error { return t.playTurn(t.Engine.Player(level)) }
	}
	return []command{
		{[]string{"gr", "gravar", "save"}, fileArgument, "help.save", (*dialogue).save},
		{[]string{"ler", "load"}, fileArgument, "help.load", (*dialogue).load},
		{[]string{"movs", "moves"}, "", "help.moves", (*dialogue).listMoves},
		{[]string{"pos"}, numberArgument, "help.pos", (*dialogue).goToLine},
		{[]string{"jog"}, "", "help.jog", playAs(engine.Perfect)},
		{[]string{"jog2"}, "", "help.jog2", playAs(engine.Club)},
		{[]string{"desfazer", "undo"}, "", "help.undo", (*dialogue).undo},
		{[]string{"dica", "hint"}, "", "help.hint", (*dialogue).hint},
		{[]string{"rever", "review"}, "", "help.review", (*dialogue).review},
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

func (t *dialogue) listMoves(string) error {
	if t.history.Len() == 0 {
		t.note("console.no_moves")
	}
	return t.page(t.history.Lines())
}

func (t *dialogue) goToLine(argument string) error {
	last := len(t.history.Lines())
	line, err := strconv.Atoi(argument)
	if err != nil || line < 0 || line > last {
		return errPos.With("last", last)
	}
	t.goTo(min(line*record.MovesPerLine, t.history.Len()))
	t.takeSideToMove()
	return nil
}

// undo goes back to the start of the last turn that a person played.
func (t *dialogue) undo(string) error {
	mover := func(move int) game.Player { return t.history.At(move).Turn() }
	back := t.shown - 1
	for back >= 0 && t.Computer != nil && mover(back) != t.user {
		back--
	}
	if back < 0 {
		return errNothingToUndo
	}
	for back > 0 && mover(back-1) == mover(back) {
		back--
	}
	t.history, t.score.pending = t.history.Prefix(back), game.Unknown
	t.goTo(back)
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
