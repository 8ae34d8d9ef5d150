package cli

import (
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/submission"
)

// addBotFlags adds the flags that say how outside bots are built and held to account.
func (v verb) addBotFlags(settings *arena.Settings) {
	settings.Time = engine.StandardTime
	addFlag(v, &settings.Time, "time", parseDuration, "flag.time_move")
	v.addSwitch(&settings.Strict, "strict", "flag.strict_bot")
	v.addCompilerFlags(&settings.Compiler)
}

func (v verb) addCompilerFlags(compiler *submission.Compiler) {
	*compiler = submission.CourseCompiler
	addFlag(v, &compiler.Command, "cc", parseCompiler, "flag.cc")
	addFlag(v, &compiler.Flags, "cflags", entrant.Split, "flag.cflags", "flags", strings.Join(compiler.Flags, " "))
}

func parseCompiler(text string) ([]string, error) {
	words, err := entrant.Split(text)
	if err != nil || len(words) == 0 {
		return nil, entrant.ErrCommand
	}
	if filepath.Base(words[0]) != words[0] { // it will be run from another folder
		words[0], err = filepath.Abs(words[0])
	}
	return words, err
}

// addSandboxFlags adds --sandbox and --no-sandbox, which replace a verb's usual confinement. If both
// are given, the later one holds.
func (v verb) addSandboxFlags(confinement *director.Confinement, usual director.Confinement) {
	*confinement = usual
	add := func(name, id string, asked director.Confinement) {
		v.Flags().BoolFunc(name, v.say.Text(id), func(text string) error {
			isOn, err := strconv.ParseBool(text)
			if isOn {
				*confinement = asked
			}
			return err
		})
	}
	if usual != director.ConfineAll {
		add("sandbox", "flag.sandbox", director.ConfineAll)
	}
	add("no-sandbox", "flag.no_sandbox", director.ConfineNothing)
}

func (v verb) addTournamentFlags(request *arena.Request) {
	const mostGamesAPair = 100_000
	request.Games, request.Jobs = 2, runtime.NumCPU()
	addFlag(v, &request.Games, "games", between(1, mostGamesAPair), "flag.games")
	addFlag(v, &request.Jobs, "jobs", between(1, 256), "flag.jobs")
	addFlag(v, &request.Openings, "openings", between(0, 100), "flag.openings")
	v.addSwitch(&request.Update, "update", "flag.update")
	v.addSeed(&request.Seed)
	addFlag(v, &request.Shard, "shard", versioned.ParseShard, "flag.shard")
}

func (a *app) teller() director.Teller {
	return director.Teller{ErrOut: a.errOut, Say: a.say, Progress: terminal.Progress{Out: a.errOut}}
}
