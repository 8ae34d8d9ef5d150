// Package assignment reads what a course asked of its students: the game, the checks, how a program is
// typed at, and what each part earns. An assignment is a TOML file, and so is each built-in one.
package assignment

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

const errOtherGame fault.Code = "assignment.other_game"

// anyGame is the game of an assignment that suits all of them.
const anyGame = "any"

// Assignment is the content of an assignment's file.
type Assignment struct {
	Name string `toml:"name"`
	// Game is the name of a game, or "any". GameFor tells which is played.
	Game   string   `toml:"game"`
	Kind   Kind     `toml:"kind"`
	Checks []string `toml:"checks"`
	Typing Typing   `toml:"typing"`
	Words  Words    `toml:"words"`
	// Commands is for the kind Prompted, and Class for the kind AgainstComputer.
	Commands Commands `toml:"commands"`
	Class    Class    `toml:"class"`
	Rubric   Rubric   `toml:"rubric"`

	// Text is the file itself, for a folder of marks to keep.
	Text string `toml:"-"`
}

// Kind is a kind of program. It decides which checks there can be.
type Kind string

// The kinds.
const (
	// Prompted is two people at a prompt that takes moves and commands.
	Prompted Kind = "commands"
	// AgainstComputer is one person against the program's own player.
	AgainstComputer Kind = "against-computer"
	// Questions is two people, who are asked for each piece and each cell.
	Questions Kind = "questions"
)

// Checks lists those of a kind, in the order in which a student should mend them.
func (k Kind) Checks() []string { return checksOf[k] }

var checksOf = map[Kind][]string{
	Prompted:        {"move", "illegal", "ending", "prompt", "save", "load", "quit", "movs", "pos", "jog"},
	AgainstComputer: {"symbols", "first", "move", "illegal", "computer", "ending", "method"},
	Questions:       {"move", "illegal", "ending", "again"},
}

// familyOf has the only family of games that a kind can try, where there is just one.
var familyOf = map[Kind]string{AgainstComputer: "velha", Questions: "quarto"}

// Words has what a program may say at the end of a game. Each is found at the start of any word, whatever
// its case and accents.
type Words struct {
	Win  []string `toml:"win"`
	Lose []string `toml:"lose"`
	Draw []string `toml:"draw"`
	// User and Computer name the sides of the kind AgainstComputer.
	User     []string `toml:"user"`
	Computer []string `toml:"computer"`
}

// Commands has the name of each command of a prompt, and what is asked of the prompt and the saved file.
type Commands struct {
	Save string `toml:"save"`
	Load string `toml:"load"`
	Quit string `toml:"quit"`
	Movs string `toml:"movs"`
	Pos  string `toml:"pos"`
	Jog  string `toml:"jog"`
	// BoardOnly says that a saved file need not hold the moves.
	BoardOnly bool `toml:"board_only"`
	// AnyPrompt says that the prompt may count moves or rounds, in any way.
	AnyPrompt bool `toml:"any_prompt"`
}

// Class describes the Java class that students fill in.
type Class struct {
	// Symbols are the letters that the user may choose from.
	Symbols string `toml:"symbols"`
	// Size is the name of the constant that holds the board's size.
	Size    string   `toml:"size"`
	Methods []string `toml:"methods"`
}

// Methods lists the methods that can be tried, each after those that it usually calls.
var Methods = []string{
	"inicializarTabuleiro", "obterCaractereUsuario", "obterCaractereComputador", "sortearValorBooleano",
	"retornarPosicoesLivres", "jogadaValida", "converterJogadaStringParaVetorInt", "obterJogadaUsuario",
	"obterJogadaComputador", "atualizaTabuleiro", "processarVezUsuario", "processarVezComputador",
	"teveGanhadorLinha", "teveGanhadorColuna", "teveGanhadorDiagonalPrincipal", "teveGanhadorDiagonalSecundaria",
	"teveGanhador", "teveEmpate", "limparTela", "exibirTabuleiro", "exibirVitoriaUsuario",
	"exibirVitoriaComputador", "exibirEmpate",
}

// Has reports whether a check is one of the assignment's.
func (a Assignment) Has(check string) bool { return slices.Contains(a.Checks, check) }

// GameFor returns the game that is played when the user has asked for one. If only one of the user and
// the file names a variant, such as "velha:4", that variant is played.
func (a Assignment) GameFor(asked game.Game) (game.Game, error) {
	g, err := a.agreeOnGame(asked)
	if err != nil {
		return nil, err
	}
	return g, a.Kind.suits(g)
}

// suits returns why a kind of program cannot be tried on a game, or nil.
func (k Kind) suits(g game.Game) error {
	only, isLimited := familyOf[k]
	switch {
	case isLimited && g.Family() != only:
		return errKindOfGame.With("kind", k, "game", only)
	case k == AgainstComputer && strings.Count(g.Name(), ":") > 1: // only a whole line wins
		return errKindOfGame.With("kind", k, "game", "velha, velha:N")
	}
	return nil
}

func (a Assignment) agreeOnGame(asked game.Game) (game.Game, error) {
	if a.Game == anyGame {
		return asked, nil
	}
	set, err := games.Parse(a.Game)
	if err != nil {
		return nil, err
	}
	switch {
	case set.Family() == asked.Family() && asked.Name() == asked.Family():
		return set, nil
	case set.Name() == asked.Family(), set.Name() == asked.Name():
		return asked, nil
	}
	return nil, errOtherGame.With("name", fault.Quote(a.Name), "set", set.Name(), "asked", asked.Name())
}
