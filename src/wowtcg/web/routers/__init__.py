"""The routes, by job. `wowtcg.web.app` says which are the host's alone."""
