"""For the curious: what the mint is, diagnostics, charts and the inspector. The rules read none of it."""
