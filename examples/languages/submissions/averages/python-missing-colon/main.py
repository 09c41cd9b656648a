marks = []
while True:
    mark = int(input("Mark: "))
    if mark == -1
        break
    marks.append(mark)
print(f"Average: {sum(marks) // len(marks)}" if marks else "No marks")
