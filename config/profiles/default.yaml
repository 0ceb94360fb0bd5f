# Copy this file, change it, and pass it as `avatar run --config FILE`. docs/settings.md lists every key.
version: 1
name: Vision
languages: [en, de]
