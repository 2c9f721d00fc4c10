# Grades each push. Put this in a student's repository as .github/workflows/grade.yml, set the variable
# GRADER to the OWNER/NAME of your copy of 2048, and add the assignment's options to the last line.
# The push gets a tick if it passes, and the note is in the job's log.
#
# If your copy is private, put a token in the secret GRADER_TOKEN. A student can change this file and
# so learn the token: let it read the contents of that one repository, and keep no solutions there.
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
        with:
          repository: ${{ vars.GRADER }}
          token: ${{ secrets.GRADER_TOKEN || github.token }}
          path: grader
          persist-credentials: false
      - run: make -C grader
      - run: grader/2048 grade --task game submission
