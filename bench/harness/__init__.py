"""What `bench/run` is made of. The workloads are listed in `rows.py`."""
