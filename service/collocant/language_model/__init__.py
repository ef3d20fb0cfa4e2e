"""Masked language models, which answer "which word goes here?". `registry.LanguageModels` gives each language's."""
