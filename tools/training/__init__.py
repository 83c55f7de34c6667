"""The parts of `tools/train_judgement.py`."""
