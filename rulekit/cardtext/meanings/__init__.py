"""What a text means: its typed nodes, what each reference stands for, and who picks what."""
