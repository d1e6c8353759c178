package main

import (
	"strings"

	"github.com/spf13/cobra"

	"fourtrack/review"
)

func init() {
	register(newAttachCommand)
	register(newLinkCommand)
}

func newAttachCommand(app *app) *cobra.Command {
	var recording review.Recording
	cmd := &cobra.Command{
		Use:     "attach CALL RECORDING",
		GroupID: groupLibrary,
		Short:   "Give a stored call its recording",
		Long: `Attach a recording to a call in the library, and check the call again.

It takes the place of the call's recordings of the same sides. With --channels human it is an extra track, such as
the person who took over. Who is on which channel, and when the file starts, are worked out unless you give them.`,
		Example: `  fourtrack attach c-17 ~/Downloads/recording.wav
  fourtrack attach c-17 stereo.mp3 --channels caller,agent
  fourtrack attach c-17 consult.wav --channels human --offset 82.5`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			ctx := cmd.Context()
			lib, p, err := app.openPipeline(ctx)
			if err != nil {
				return err
			}
			key, err := lib.Resolve(ctx, args[0])
			if err != nil {
				return err
			}
			recording.Path = args[1]
			c, err := p.Attach(ctx, lib, key, recording, app.options())
			if err != nil {
				return err
			}
			for _, notice := range c.Notices {
				app.warn("%s", notice)
			}
			return app.say("Attached %s to %s, which has %s.", args[1], c.Key(), count(len(c.Analysis.Result.Findings), "finding"))
		},
	}
	cmd.Flags().Var(parsedFlag(func(value string) error {
		recording.Channels = nil
		for name := range strings.SplitSeq(value, ",") {
			role, err := parseRole(name, review.RoleCaller, review.RoleAgent, review.RoleHuman, review.RoleMixed)
			if err != nil {
				return err
			}
			recording.Channels = append(recording.Channels, role)
		}
		return nil
	}), "channels", "who is on each channel, as `ROLES` from caller, agent, human and mixed")
	secondsFlag(cmd, &recording.Offset, "offset", "the `SECONDS` into the call at which the file starts")
	app.addLinkFlag(cmd)
	return cmd
}

func newLinkCommand(app *app) *cobra.Command {
	var leg review.Leg
	cmd := &cobra.Command{
		Use:     "link CALL LEG",
		GroupID: groupLibrary,
		Short:   "Show a second call leg on a call's clock",
		Long: `Link another call in the library to this one, so that the window shows both on one clock. Both stay calls of their
own. Without --offset, the leg is placed by the two start times, or else at the handoff.`,
		Example: `  fourtrack link c-17 twilio:CA02
  fourtrack link c-17 c-18 --handoff h1 --offset 31.5
  fourtrack link c-17 c-18 --off`,
		Args: cobra.ExactArgs(2),
	}
	off := cmd.Flags().Bool("off", false, "take the link away")
	cmd.Flags().StringVar(&leg.Handoff, "handoff", "", "the `ID` of the handoff that led to the leg")
	secondsFlag(cmd, &leg.Offset, "offset", "the `SECONDS` into the call at which the leg starts")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		lib, p, err := app.openPipeline(ctx)
		if err != nil {
			return err
		}
		var keys [2]review.Key
		for i, name := range args {
			if keys[i], err = lib.Resolve(ctx, name); err != nil {
				return err
			}
		}
		if *off {
			if _, err := p.Unlink(ctx, lib, keys[0], keys[1]); err != nil {
				return err
			}
			return app.say("Unlinked %s from %s.", keys[1], keys[0])
		}
		leg.Call = args[1]
		c, err := p.Link(ctx, lib, keys[0], leg)
		if err != nil {
			return err
		}
		for _, linked := range c.Linked {
			if linked.Call.Key() == keys[1] {
				leg.Offset = review.At(linked.Offset)
			}
		}
		return app.say("Linked %s to %s, starting at %s.", keys[1], keys[0], moment(leg.Offset))
	}
	return cmd
}
