"""The school: exams, cloning, DAgger and evolution, for any world that fills in `Subject`. Start at `course`."""
