# Grades each push. Put this in a student's repository as .github/workflows/grade.yml, set the variable
# GRADER to the OWNER/NAME of your copy of 2048, and add the assignment's options to the last line.
# The push gets a tick if it passes, and the note is in the job's log.
name: grade
on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: {path: submission, persist-credentials: false}
      - uses: actions/checkout@v4
        with: {repository: "${{ vars.GRADER }}", path: grader, persist-credentials: false}
      - run: make -C grader
      - run: grader/2048 grade --task game submission
