package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"castellan.example/castellan.git/internal/app/load"
	"castellan.example/castellan.git/typed"
)

// arguments asks for the arguments named, and says which is missing. The last may be "[OPTIONAL]" or "[MANY...]".
func arguments(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch many := len(names) > 0 && strings.HasSuffix(names[len(names)-1], "...]"); {
		case len(args) < len(names) && names[len(args)][0] != '[':
			return fmt.Errorf("%s is missing; usage: %s", names[len(args)], cmd.UseLine())
		case len(args) > len(names) && !many:
			return fmt.Errorf("%.40q is left over; usage: %s", args[len(names)], cmd.UseLine())
		}
		return nil
	}
}

// gather makes a command the heading of others. Cobra alone would answer a misspelt one with help, and success.
func gather(cmd *cobra.Command, under ...*cobra.Command) *cobra.Command {
	cmd.AddCommand(under...)
	cmd.DisableFlagsInUseLine = true
	cmd.Flags().SetInterspersed(false) // the flags after a misspelt command are not the fault
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		return noSuchCommand(cmd, args[0])
	}
	return cmd
}

func noSuchCommand(under *cobra.Command, name string) error {
	var names []string
	for _, known := range under.Commands() {
		names = append(names, known.Name())
	}
	return fmt.Errorf("there is no %s command %.40q%s", under.Name(), name, typed.Suggest(name, names))
}

// atMostOne refuses flags that contradict each other.
func atMostOne(cmd *cobra.Command, flags ...string) error {
	given := slices.DeleteFunc(flags, func(name string) bool { return !cmd.Flags().Changed(name) })
	if len(given) > 1 {
		return fmt.Errorf("choose one of --%s and --%s", given[0], given[1])
	}
	return nil
}

// whole is a flag that holds a whole number. Those of pflag would read 010 as eight.
type whole[T int | uint16 | uint64] struct{ value *T }

func wholeFlag[T int | uint16 | uint64](value *T) pflag.Value { return whole[T]{value} }

func (w whole[T]) String() string { return fmt.Sprint(*w.value) }

func (whole[T]) Type() string { return "int" }

func (whole[T]) most() uint64 {
	if all := ^T(0); all > 0 {
		return uint64(all)
	}
	return math.MaxInt
}

func (w whole[T]) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return fmt.Errorf("%.40q is not a whole number from 0 up, in digits alone", strings.TrimSpace(text))
	case err != nil || n > w.most():
		return fmt.Errorf("%.40s is past the limit of %d", text, w.most())
	}
	*w.value = T(n)
	return nil
}

// flagValues says what pflag's own types of flag take, since its errors speak of Go's parsers.
var flagValues = map[string]string{"bool": "true or false", "float64": "a number", "stringSlice": "a list of words with commas between them"}

// nameFlag words an error by the flag at fault, or by the file that the flag names.
func nameFlag(cmd *cobra.Command, err error) error {
	if culprit, ok := errors.AsType[load.CompanionError](err); ok {
		file, _ := cmd.Flags().GetString(string(culprit.File))
		return fmt.Errorf("%s: %w", file, err)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		if wanted, ok := flagValues[flag.Value.Type()]; ok {
			return fmt.Errorf("--%s: %.40q is not %s", flag.Name, invalid.GetValue(), wanted)
		}
		return fmt.Errorf("--%s: %w", flag.Name, invalid.Unwrap())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		name := "--" + unknown.GetSpecifiedName()
		return fmt.Errorf("there is no flag %.40q%s", name, typed.Suggest(name, names))
	}
	return err
}

// shellWord quotes a name for a command that the user may paste, so that a shell takes it as it is.
func shellWord(name string) string {
	switch {
	case strings.ContainsAny(name, "\"$`\\!"):
		return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	case strings.ContainsAny(name, " '#&()*;<>?[]{}|~"):
		return `"` + name + `"` // which Windows takes too
	}
	return name
}
