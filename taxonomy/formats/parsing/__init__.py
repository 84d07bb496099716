"""What every format starts from: the files, safe XML, and PMIDs, DOIs and years."""
