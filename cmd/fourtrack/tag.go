package main

import (
	"github.com/spf13/cobra"
)

func init() {
	register(newTagCommand)
	register(newHoldCommand)
}

func newTagCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tag TAG CALL...|QUERY",
		GroupID: groupLibrary,
		Short:   "Tag calls, or take a tag off",
		Long:    "Put a tag on the named calls, or on all that fit a query. Find them again with tag:TAG.",
		Example: `  fourtrack tag incident-42 c-17 c-18
  fourtrack tag billing refund after:2026-04-01
  fourtrack tag billing --off tag:billing`,
		Args: cobra.MinimumNArgs(2),
	}
	off := cmd.Flags().Bool("off", false, "take the tag off")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		lib, keys, err := app.openSelection(cmd.Context(), args[1:])
		if err != nil {
			return err
		}
		if _, err := lib.Tag(cmd.Context(), args[0], !*off, keys...); err != nil {
			return err
		}
		if *off {
			return app.say("Took %q off %s.", args[0], count(len(keys), "call"))
		}
		return app.say("Tagged %s %q.", count(len(keys), "call"), args[0])
	}
	return cmd
}

func newHoldCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "hold CALL...|QUERY",
		GroupID: groupLibrary,
		Short:   "Protect calls from removal",
		Long:    "Put the named calls, or all that fit a query, on hold. 'fourtrack remove' spares them and their audio.",
		Example: `  fourtrack hold c-17
  fourtrack hold tag:incident-42 --off`,
		Args: cobra.MinimumNArgs(1),
	}
	off := cmd.Flags().Bool("off", false, "lift the hold")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		lib, keys, err := app.openSelection(cmd.Context(), args)
		if err != nil {
			return err
		}
		if _, err := lib.Hold(cmd.Context(), !*off, keys...); err != nil {
			return err
		}
		if *off {
			return app.say("Lifted the hold on %s.", count(len(keys), "call"))
		}
		return app.say("Put %s on hold.", count(len(keys), "call"))
	}
	return cmd
}
