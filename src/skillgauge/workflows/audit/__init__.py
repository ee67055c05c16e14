"""Will these skills load, what is wrong with them, and are they safe?"""
