package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/review/pipeline"
)

// shieldNegations puts a space before a negated query term such as -tag:done, which would pass for a flag.
func shieldNegations(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if slices.ContainsFunc(library.Fields(), func(f library.Field) bool { return strings.HasPrefix(arg, "-"+f.Name+":") }) {
			args[i] = " " + arg
		}
	}
	return args
}

// completeQuery offers the fields of the query language, and the values of those that have a fixed set.
func completeQuery(_ *cobra.Command, _ []string, typed string) (terms []string, _ cobra.ShellCompDirective) {
	for _, field := range library.Fields() {
		if strings.HasPrefix(typed, field.Name+":") {
			for _, choice := range field.Choices {
				terms = append(terms, field.Name+":"+choice)
			}
			return terms, cobra.ShellCompDirectiveNoFileComp
		}
	}
	for _, field := range library.Fields() {
		terms = append(terms, field.Name+":\t"+field.Summary)
	}
	return terms, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

// queryOf reads arguments as one query, so that it may be quoted as a whole or not at all.
func queryOf(args ...string) (library.Query, error) {
	return library.ParseQuery(strings.Join(args, " "))
}

// idLike matches a bare word with a digit in it.
var idLike = regexp.MustCompile(`^[^\s:"*]*\d[^\s:"*]*$`)

// selectCalls returns the calls that the arguments name, if each names one, and otherwise those that fit them as a
// query. No arguments select every call.
func selectCalls(ctx context.Context, lib *library.Library, args []string) ([]review.Key, error) {
	var keys []review.Key
	var unknown error
	for _, name := range args {
		switch key, err := lib.Resolve(ctx, name); {
		case errors.Is(err, library.ErrNotFound):
			unknown = err
		case err != nil:
			return nil, err
		case !slices.Contains(keys, key):
			keys = append(keys, key)
		}
	}
	if len(keys) > 0 {
		// Some are calls, so any other is a mistyped one and no word to search for.
		return keys, unknown
	}
	if len(args) > 0 && !slices.ContainsFunc(args, func(arg string) bool { return !idLike.MatchString(arg) }) {
		// Removing call 17 twice must not remove every call in which somebody said 17.
		return nil, fmt.Errorf(`%w; to search transcripts for it, write '"%s"'`, unknown, args[len(args)-1])
	}
	query, err := queryOf(args...)
	if err != nil {
		return nil, err
	}
	return lib.Keys(ctx, query, library.Worst)
}

// openSelection opens the library and selects at least one call in it.
func (a *app) openSelection(ctx context.Context, args []string) (*library.Library, []review.Key, error) {
	lib, err := a.openLibrary()
	if err != nil {
		return nil, nil, err
	}
	keys, err := selectCalls(ctx, lib, args)
	if err == nil && len(keys) == 0 {
		err = fmt.Errorf("no call in the library fits %q", strings.TrimSpace(strings.Join(args, " ")))
	}
	return lib, keys, err
}

// eachCase visits the calls that the arguments stand for. An argument is a PATH, which is checked and not stored, or
// else a CALL in the library. It reports what cannot be read, goes on with the rest, and then returns errInputs.
func (a *app) eachCase(ctx context.Context, args []string, visit func(*pipeline.Case) error) error {
	var paths, names []string
	_, noLibrary := os.Stat(a.libraryFile())
	for _, arg := range args {
		if _, err := os.Lstat(arg); err == nil || noLibrary != nil {
			paths = append(paths, arg)
		} else {
			names = append(names, arg)
		}
	}
	var inputs error
	if len(paths) > 0 {
		p, err := a.openChecker()
		if err != nil {
			return err
		}
		summary, err := p.Check(ctx, paths, a.options(), visit)
		if a.bar.hide(); err != nil {
			return err
		}
		if inputs = a.requireCalls(summary); inputs != nil && !errors.Is(inputs, errInputs) {
			return inputs
		}
	}
	for _, name := range names {
		c, err := a.openCase(ctx, name)
		if errors.Is(err, library.ErrNotFound) {
			a.warn("%s: no such file, and no such call in the library", name)
			inputs = errInputs
			continue
		} else if err != nil {
			return err
		}
		if err := visit(c); err != nil {
			return err
		}
	}
	return inputs
}

// openCase opens a call of the library by its id. Settings or rules on the command line apply to this one look at it.
func (a *app) openCase(ctx context.Context, name string) (*pipeline.Case, error) {
	lib, err := a.openLibrary()
	if err != nil {
		return nil, err
	}
	key, err := lib.Resolve(ctx, name)
	if err != nil {
		return nil, err
	}
	if a.remembered == nil {
		if a.remembered, err = a.pipelineFor(ctx, lib, pipeline.Config{}); err != nil {
			return nil, err
		}
	}
	c, err := a.remembered.Open(ctx, lib, key)
	if err != nil {
		return nil, err
	}
	if slices.Contains(c.Audio, library.AudioMissing) {
		a.warn("%s: %s", c.Key(), strings.Join(c.Notices, "\n"))
	}
	if a.config.Settings != "" || a.config.Rules != nil {
		p, err := a.openChecker()
		if err != nil {
			return nil, err
		}
		if err := p.Try(ctx, lib, c); err != nil {
			return nil, err
		}
	}
	c.Originals, err = pipeline.Originals(ctx, lib, c.Key())
	return c, err
}
