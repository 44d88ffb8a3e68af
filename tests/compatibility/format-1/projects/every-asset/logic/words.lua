return { plays = "plays" }
