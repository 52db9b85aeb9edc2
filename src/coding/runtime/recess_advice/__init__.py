"""Works out what a beginner meant. Advice that may be wrong is left out."""
