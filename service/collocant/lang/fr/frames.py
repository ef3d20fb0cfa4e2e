"""What the language model is asked in this language."""

MODEL = "FacebookAI/xlm-roberta-base"
