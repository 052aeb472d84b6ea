"""Card games for one."""
