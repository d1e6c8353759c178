package library

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"fourtrack/review"
)

// agentOf returns what an agent is filed under: its name, or its id if the export gives no name.
func agentOf(agent review.Agent) string { return cmp.Or(agent.Name, agent.ID) }

// agentNames holds the names that reviewers gave. They are applied on reading, so that naming rewrites no call.
type agentNames map[string]string

func (n agentNames) display(agent string) string { return cmp.Or(n[factValue(agent)], agent) }

func (t *tx) agentNames() (agentNames, error) {
	names := agentNames{}
	var agent, name string
	return names, t.each(`SELECT agent, name FROM agent_names`, nil, args{&agent, &name}, func() error {
		names[agent] = name
		return nil
	})
}

// NameAgent gives a name to an agent that exports know only by its id. An empty name takes it away again.
func (l *Library) NameAgent(ctx context.Context, id, name string) error {
	if id = factValue(id); id == "" {
		return errors.New("the call does not say which agent took it, so there is nothing to name")
	}
	return l.write(ctx, func(t *tx) error {
		if name = strings.TrimSpace(name); name == "" {
			return t.exec(`DELETE FROM agent_names WHERE agent = ?`, id)
		}
		return t.exec(`INSERT OR REPLACE INTO agent_names (agent, name) VALUES (?, ?)`, id, name)
	})
}
