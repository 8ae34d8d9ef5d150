// Package cli is the command line: one small file a verb, which reads flags and makes one
// call to the package that does the work.
package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/base/clock"
	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console"
	"tabuleiro/internal/console/solve"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/grading/examine"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/savefile"
)

// The exit statuses.
const (
	statusDone   = 0
	statusFailed = 1
	statusUsage  = 2
)

// wasReported recognises the failures whose causes have already been shown.
func wasReported(err error) bool {
	return errors.Is(err, check.ErrFailed) || errors.Is(err, examine.ErrFailed) || errors.Is(err, solve.ErrBadLines)
}

// app is what every verb shares.
type app struct {
	in, errOut *os.File
	out        *stdout
	say        *i18n.Printer
	ascii      bool
	seed       uint64 // drawn by chance, unless the verb takes --seed and is given it
}

// Run carries out a command line, without the program's name, and returns the exit status.
func Run(args []string) int {
	process.ServeIfSupervisor(args)
	defer process.EndSupervisors()
	delayCollectionForSolve(args)
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu
	cobra.EnableCommandSorting = false
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // so that a closed pipe is an error of Write's
	a := &app{in: os.Stdin, out: new(stdout), errOut: os.Stderr}
	err := a.chooseLanguage(args)
	command := a.root() // and then the verb that was reached, whose help a wrong command line is pointed at
	if err == nil {
		command.SetArgs(spellOutPlay(command, args))
		command, err = command.ExecuteC()
	}
	err = a.out.explain(err)
	if err == nil {
		return statusDone
	}
	if !wasReported(err) {
		a.warn(a.say.Error(err))
	}
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(a.errOut, a.say.Text("usage.see_help", "command", command.CommandPath()))
		return statusUsage
	}
	return statusFailed
}

// Commands returns the tree of verbs in a language, to make documents from.
func Commands(language i18n.Language) *cobra.Command { return (&app{say: i18n.New(language)}).root() }

func (a *app) warn(text string) { fmt.Fprintln(a.errOut, "tabuleiro:", text) }

// load reads a saved game, and passes on any warning about it.
func (a *app) load(path string, playing game.Game) (record.Record, error) {
	reading, err := savefile.Load(path, playing)
	if reading.Warning != nil {
		a.warn(a.say.Text("file.warning", "cause", reading.Warning))
	}
	return reading.Record, err
}

// chooseLanguage looks for --lang ahead of the parser, whose own messages need it.
func (a *app) chooseLanguage(args []string) error {
	asked := os.Getenv("TABULEIRO_LANG")
	for i, arg := range args {
		if value, found := strings.CutPrefix(arg, "--lang="); found {
			asked = value
		} else if arg == "--lang" && i+1 < len(args) {
			asked = args[i+1]
		}
	}
	language, err := i18n.ParseLanguage(asked)
	if err != nil {
		language = i18n.SystemLanguage(os.Getenv)
	}
	a.say = i18n.New(language)
	if asked == "" {
		return nil
	}
	return misuse(err)
}

func (a *app) root() *cobra.Command {
	root := a.verb("tabuleiro", "verb.root", cobra.ArbitraryArgs, func(args []string) error {
		if len(args) > 0 { // no verb has that name
			return unknownCommand(args[0])
		}
		return a.console().Menu()
	})
	root.Long = root.Short + "\n\n" + a.say.Text("verb.games")
	root.examples("tabuleiro", "tabuleiro rastros:7 --vs club")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Version = version()
	root.addSwitch(new(bool), "version", "flag.version")
	root.SetVersionTemplate("tabuleiro {{.Version}}\n")
	root.SetOut(a.out)
	root.SetErr(a.errOut)
	root.PersistentFlags().String("lang", "", a.say.Text("flag.lang"))
	root.PersistentFlags().BoolVar(&a.ascii, "ascii", false, a.say.Text("flag.ascii"))
	help := a.help(root.Command)
	for _, v := range []verb{
		a.play(), a.serve(), a.learn(), a.puzzle(), a.review(), a.solve(), a.show(),
		a.arena(), a.mark(), a.assignment(), a.checkProgram(), a.checkBot(),
		a.bot(), a.ugi(), a.perft(), a.completion(root.Command), help,
	} {
		root.AddCommand(v.Command)
	}
	root.SetHelpCommand(help.Command)
	a.translate(root.Command)
	return root.Command
}

// spellOutPlay turns "tabuleiro GAME ..." into "tabuleiro play GAME ...".
func spellOutPlay(root *cobra.Command, args []string) []string {
	if command, _, _ := root.Find(args); command == root && slices.ContainsFunc(args, namesFamily) {
		return append([]string{"play"}, args...)
	}
	return append([]string{}, args...) // cobra takes nil for os.Args
}

func namesFamily(word string) bool {
	_, err := games.Parse(word)
	return !errors.Is(err, games.ErrUnknown)
}

func unknownCommand(name string) error {
	return misuse(errUnknownCommand.With("name", fault.Quote(name), "games", strings.Join(games.FamilyNames(), ", ")))
}

func (a *app) terminal() *terminal.Terminal { return terminal.Open(a.in, a.out, a.ascii) }

func (a *app) console() *console.Console {
	random := a.random()
	return &console.Console{
		Terminal: a.terminal(), Say: a.say, Random: random, Serve: a.serveFromMenu,
		Engine:      &engine.Engine{Random: random, Clock: clock.Wall},
		LessonsFile: filepath.Join(disk.DataFolder(), "lessons.json"),
	}
}

func (a *app) random() *rand.Rand { return rand.New(rand.NewPCG(a.seed, a.seed)) }
