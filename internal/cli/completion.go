package cli

import (
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"
)

var completionScripts = map[string]func(root *cobra.Command, out io.Writer) error{
	"bash":       func(root *cobra.Command, out io.Writer) error { return root.GenBashCompletionV2(out, true) },
	"fish":       func(root *cobra.Command, out io.Writer) error { return root.GenFishCompletion(out, true) },
	"zsh":        (*cobra.Command).GenZshCompletion,
	"powershell": (*cobra.Command).GenPowerShellCompletionWithDesc,
}

func (a *app) completion(root *cobra.Command) verb {
	shells := slices.Sorted(maps.Keys(completionScripts))
	v := a.verb("completion SHELL", "verb.completion", takes(1, 1), func(args []string) error {
		shell, err := oneOf(shells, args[0])
		if err != nil {
			return misuse(err)
		}
		return completionScripts[shell](root, a.out)
	})
	v.ValidArgs = shells
	return v
}
