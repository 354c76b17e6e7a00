return { id = "base", name = "Tyche", version = "1.0.0" }
