package cli

import (
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/submission"
)

// addBotFlags adds the flags that say how outside bots are built and held to account.
func (a *app) addBotFlags(command *cobra.Command, limits *bot.Limits, compiler *submission.Compiler) {
	limits.Time = engine.StandardTime
	addFlag(command, &limits.Time, "time", a.say.Text("flag.time_move"), parseDuration)
	command.Flags().BoolVar(&limits.Strict, "strict", false, a.say.Text("flag.strict_bot"))
	a.addCompilerFlags(command, compiler)
}

func (a *app) addCompilerFlags(command *cobra.Command, compiler *submission.Compiler) {
	*compiler = submission.CourseCompiler
	addFlag(command, &compiler.Command, "cc", a.say.Text("flag.cc"), func(text string) ([]string, error) {
		words, err := entrant.Split(text)
		if err != nil || len(words) == 0 {
			return nil, entrant.ErrCommand
		}
		if filepath.Base(words[0]) != words[0] { // it will be run from another folder
			words[0], err = filepath.Abs(words[0])
		}
		return words, err
	})
	help := a.say.Text("flag.cflags", "flags", strings.Join(compiler.Flags, " "))
	addFlag(command, &compiler.Flags, "cflags", help, entrant.Split)
}

// addSandboxFlags adds --sandbox and --no-sandbox, which replace a verb's usual confinement. If both
// are given, the later one holds.
func (a *app) addSandboxFlags(command *cobra.Command, confinement *director.Confinement, usual director.Confinement) {
	*confinement = usual
	add := func(name, help string, asked director.Confinement) {
		command.Flags().BoolFunc(name, help, func(text string) error {
			isOn, err := strconv.ParseBool(text)
			if isOn {
				*confinement = asked
			}
			return err
		})
	}
	if usual != director.ConfineAll {
		add("sandbox", a.say.Text("flag.sandbox"), director.ConfineAll)
	}
	add("no-sandbox", a.say.Text("flag.no_sandbox"), director.ConfineNothing)
}

func (a *app) addTournamentFlags(command *cobra.Command, request *arena.Request) {
	const mostGamesAPair = 100_000
	request.Games, request.Jobs = 2, runtime.NumCPU()
	addFlag(command, &request.Games, "games", a.say.Text("flag.games"), between(1, mostGamesAPair))
	addFlag(command, &request.Jobs, "jobs", a.say.Text("flag.jobs"), between(1, 256))
	addFlag(command, &request.Openings, "openings", a.say.Text("flag.openings"), between(0, 100))
	command.Flags().BoolVar(&request.Update, "update", false, a.say.Text("flag.update"))
	a.addSeed(command, &request.Seed)
}

func (a *app) addShardFlag(command *cobra.Command, shard *versioned.Shard) {
	addFlag(command, shard, "shard", a.say.Text("flag.shard"), versioned.ParseShard)
}

func (a *app) teller() director.Teller {
	return director.Teller{ErrOut: a.errOut, Say: a.say, Progress: terminal.Progress{Out: a.errOut}}
}
