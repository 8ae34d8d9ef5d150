package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/engine"
)

// addBotFlags adds the flags that say how outside bots are built and held to account.
func (a *app) addBotFlags(command *cobra.Command, limits *bot.Limits, compiler *submission.Compiler) {
	limits.Time, *compiler = engine.StandardTime, submission.CourseCompiler
	addFlag(command, &limits.Time, "time", a.say.Text("flag.time_move"), parseDuration)
	command.Flags().BoolVar(&limits.Strict, "strict", false, a.say.Text("flag.strict_bot"))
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
	addFlag(command, &compiler.Flags, "cflags", a.say.Text("flag.cflags", "flags", strings.Join(compiler.Flags, " ")), entrant.Split)
}
