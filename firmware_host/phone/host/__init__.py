"""The host's page: its key, its packs and what it shows. server/hosting.py serves it."""
