package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tabuleiro/internal/base/fault"
)

const (
	errUnknownCommand fault.Code = "usage.unknown_command"
	errUnknownFlag    fault.Code = "usage.unknown_flag"
	errNeedsValue     fault.Code = "usage.needs_value"
	errBadValue       fault.Code = "usage.bad_value"
	errBadFlag        fault.Code = "usage.bad_flag"
	errTooFew         fault.Code = "usage.too_few"
	errTooMany        fault.Code = "usage.too_many"
	errNotOneOf       fault.Code = "usage.not_one_of"
)

const (
	helpWidth = 80
	unlimited = math.MaxInt
)

// usageError marks an error as a wrong command line.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func misuse(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// badFlag refuses a flag's value, for a cause that only shows once the verb runs.
func badFlag(name string, cause error) error {
	return misuse(errBadFlag.With("flag", name, "cause", cause))
}

// takes demands a number of arguments.
func takes(fewest, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return misuse(errTooFew.With("usage", command.UseLine()))
		case len(args) > most:
			return misuse(errTooMany.With("argument", fault.Quote(args[most]), "usage", command.UseLine()))
		}
		return nil
	}
}

// translate replaces everything that cobra would say in its own words.
func (a *app) translate(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.say.Text("flag.help"))
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return misuse(explainFlag(err)) })
	root.SetUsageFunc(a.printUsage)
	root.CompletionOptions.DisableDefaultCmd = true
}

func (a *app) help(root *cobra.Command) verb {
	return a.verb("help [COMMAND]", "verb.help", takes(0, 1), func(args []string) error {
		command, rest, _ := root.Find(spellOutPlay(root, args))
		if command == root && len(rest) > 0 {
			return unknownCommand(rest[0])
		}
		return command.Help()
	})
}

func (a *app) printUsage(command *cobra.Command) error {
	var sections []string
	section := func(heading, body string) {
		if body != "" {
			sections = append(sections, a.say.Text(heading)+"\n"+strings.TrimRight(body, "\n"))
		}
	}
	section("usage.heading", "  "+command.UseLine())
	section("usage.examples", command.Example)
	section("usage.commands", listVerbs(command))
	section("usage.flags", command.LocalFlags().FlagUsagesWrapped(helpWidth))
	section("usage.global_flags", command.InheritedFlags().FlagUsagesWrapped(helpWidth))
	_, err := fmt.Fprintln(command.OutOrStderr(), strings.Join(sections, "\n\n"))
	return err
}

// listVerbs has a line for each verb of a command. The summaries start two spaces after the longest name.
func listVerbs(command *cobra.Command) string {
	var list strings.Builder
	for _, verb := range command.Commands() {
		if !verb.Hidden {
			fmt.Fprintf(&list, "  %-*s  %s\n", verb.NamePadding(), verb.Name(), verb.Short)
		}
	}
	return list.String()
}

func explainFlag(err error) error {
	switch err := err.(type) { //nolint:errorlint // the parser wraps none of its own
	case *pflag.NotExistError:
		if letters := err.GetSpecifiedShortnames(); letters != "" {
			return errUnknownFlag.With("flag", fault.Quote("-"+letters))
		}
		return errUnknownFlag.With("flag", fault.Quote("--"+err.GetSpecifiedName()))
	case *pflag.InvalidSyntaxError:
		return errUnknownFlag.With("flag", fault.Quote(err.GetSpecifiedFlag()))
	case *pflag.ValueRequiredError:
		return errNeedsValue.With("flag", "--"+err.GetFlag().Name)
	case *pflag.InvalidValueError:
		if errors.As(err, new(fault.Code)) {
			return errBadFlag.With("flag", "--"+err.GetFlag().Name, "cause", err.Unwrap())
		}
		return errBadValue.With("flag", "--"+err.GetFlag().Name, "value", fault.Quote(err.GetValue()))
	}
	return err
}
