package view

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games/velha"
)

const (
	errSymbol        fault.Code = "velha.bad_symbol"
	errSameSymbol    fault.Code = "velha.same_symbol"
	errSize          fault.Code = "velha.bad_size"
	errOneNumber     fault.Code = "velha.one_number"
	errNoNumbers     fault.Code = "velha.no_numbers"
	errNotTwoNumbers fault.Code = "velha.not_two_numbers"
	errOffBoard      fault.Code = "velha.off_board"
)

func (v *velhaView) Prepare(ask Ask) error {
	for i, question := range []string{"velha.ask_user_symbol", "velha.ask_computer_symbol"} {
		err := ask(v.say.Text(question), func(answer string) error {
			symbol := strings.ToUpper(answer)
			if !slices.Contains([]string{"X", "O", "U", "C"}, symbol) {
				return errSymbol.With("symbol", fault.Quote(answer))
			}
			if slices.Contains(v.chosen[:i], symbol) {
				return errSameSymbol.With("symbol", symbol)
			}
			v.chosen[i] = symbol
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *velhaView) AskSize(ask Ask) (g game.Game, err error) {
	err = ask(v.say.Text("velha.ask_size"), func(answer string) (err error) {
		size, ok := parseNumbers(strings.NewReplacer("x", " ", "×", " ").Replace(answer))
		if !ok || len(size) != 3 {
			return errSize
		}
		g, err = velha.New(size[0], size[1], size[2])
		return err
	})
	return g, err
}

func (v *velhaView) ParseMove(text string) (game.Move, error) {
	if move, wellFormed := v.game.ParseMove(text); wellFormed {
		return move, nil
	}
	numbers, ok := parseNumbers(text)
	switch {
	case !strings.ContainsFunc(text, unicode.IsDigit):
		return "", errNoNumbers.With("text", fault.Quote(text))
	case ok && len(numbers) == 1:
		return "", errOneNumber
	case !ok || len(numbers) != 2:
		return "", errNotTwoNumbers.With("text", fault.Quote(text))
	}
	row, column := numbers[0], numbers[1]
	if row < 1 || row > v.rows || column < 1 || column > v.columns {
		return "", errOffBoard.With("rows", v.rows, "columns", v.columns)
	}
	return game.Cell{Column: column - 1, Row: row - 1}.Move(), nil
}

func parseNumbers(text string) (numbers []int, ok bool) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	for _, word := range strings.FieldsFunc(text, isSeparator) {
		number, err := strconv.Atoi(word)
		if err != nil && !errors.Is(err, strconv.ErrRange) {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}
