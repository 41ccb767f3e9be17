"""The manifest of speech models. Weights are downloaded, never kept here."""
