"""The settings file that `--config` names."""
