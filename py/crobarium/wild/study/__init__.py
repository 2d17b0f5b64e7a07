"""For the curious: what the mint is, its charts and the inspector. The rules read none of it."""
