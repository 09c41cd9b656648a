/* ------------------------------------------------
   student2Prog5.cpp

   Program #5: Ricochet Robots
   Class: CS 141
   Author: Student Two, student2@example.edu
   Lab: Tues 11am
   System: Windows, Visual Studio

   Grading Rubric:
   55 Execution points
       2 Header and instructions are shown
       3 The board is shown
       5 Default, random and selected goals
      15 Numbered moves, in either case, with or without a space
      20 Robots stop at walls and at each other
       5 The game stops, with a message, when it is won
       5 Another robot hides the goal's letter until it leaves
   45 Programming Style (only if the program is substantially correct)
       5 The file is named as asked
       5 Meaningful names
       5 Comments: this header, this rubric, and each block of code
      20 Suitable data and control structures, with classes
      10 Indentation and blank lines
   ------------------------------------------------ */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define N 16

// one bit for each wall of a square
enum { WEST = 1, NORTH = 2, EAST = 4, SOUTH = 8 };

class Puzzle
{
    int walls[N][N];
    char label[N][N];
    int robotRow[4], robotCol[4];

    // which robot is here (0-3), or -1
    int robotAt(int r, int c)
    {
        for (int k = 0; k < 4; k++)
            if (robotRow[k] == r && robotCol[k] == c)
                return k;
        return -1;
    }

public:
    int labels;

    // reads the file, and copies each wall to the square on its other side
    bool load(const char *name)
    {
        FILE *fp = fopen(name, "r");
        if (fp == NULL)
            return false;
        memset(walls, 0, sizeof walls);
        memset(label, 0, sizeof label);

        char buf[256];
        int count, index;
        for (int k = 0; k < 4; k++)
            fgets(buf, sizeof buf, fp);
        labels = atoi(buf);
        count = atoi(fgets(buf, sizeof buf, fp));
        while (count-- > 0)
        {
            char w[5], letter = 0;
            sscanf(fgets(buf, sizeof buf, fp), "%d %4s %c", &index, w, &letter);
            int r = index / N, c = index % N;
            label[r][c] = letter;
            if (w[0] == '|' && c > 0)     { walls[r][c] |= WEST;  walls[r][c - 1] |= EAST; }
            if (w[1] == '-' && r > 0)     { walls[r][c] |= NORTH; walls[r - 1][c] |= SOUTH; }
            if (w[2] == '|' && c < N - 1) { walls[r][c] |= EAST;  walls[r][c + 1] |= WEST; }
            if (w[3] == '-' && r < N - 1) { walls[r][c] |= SOUTH; walls[r + 1][c] |= NORTH; }
        }
        for (int k = 0; k < 4; k++)
        {
            fscanf(fp, "%d %s", &index, buf);
            robotRow[k] = index / N;
            robotCol[k] = index % N;
        }
        fclose(fp);
        return true;
    }

    // target is the one letter to show, or '*' for all of them
    void print(char target)
    {
        const char *dashes = "--------------------------------";
        printf("  %s%s\n", dashes, dashes);
        for (int r = 0; r < N; r++)
        {
            printf(" |");
            for (int c = 0; c < N; c++)
            {
                char ch = label[r][c] && (target == '*' || target == label[r][c]) ? label[r][c] : '.';
                if (robotAt(r, c) >= 0)
                    ch = '1' + robotAt(r, c);
                printf(" %c %c", ch, walls[r][c] & EAST ? '|' : ' ');
            }
            printf("|\n");
            if (r < N - 1)
            {
                printf(" |");
                for (int c = 0; c < N; c++)
                    printf("%-4s", walls[r][c] & SOUTH ? "---" : "");
                printf("|\n");
            }
        }
        printf("  %s%s\n", dashes, dashes);
    }

    // returns how far the robot went
    int push(int k, int dr, int dc, int wall)
    {
        for (int distance = 0;; distance++)
        {
            int r = robotRow[k] + dr, c = robotCol[k] + dc;
            if (r < 0 || r >= N || c < 0 || c >= N || (walls[robotRow[k]][robotCol[k]] & wall) || robotAt(r, c) >= 0)
                return distance;
            robotRow[k] = r;
            robotCol[k] = c;
        }
    }

    char labelUnder(int k) { return label[robotRow[k]][robotCol[k]]; }
};

int main()
{
    printf("*** RICOCHET ROBOTS ***\nWritten by Student Two for CS 141\n\n");
    printf("Slide the robots around until the right one rests on the target.\n");
    printf("Type a robot and u, d, l or r. Typing x gives up.\n\n");

    Puzzle puzzle;
    if (!puzzle.load("board.txt"))
    {
        printf("board.txt is missing\n");
        return 1;
    }

    // pick the robot and the target
    char mode, target = 'M';
    int hero = 2;
    srand(time(NULL));
    printf("(d)efault, (r)andom or (s)elect? ");
    scanf(" %c", &mode);
    mode = tolower(mode);
    if (mode == 's')
    {
        puzzle.print('*');
        printf("Which robot? ");
        scanf("%d", &hero);
        printf("Which target? ");
        scanf(" %c", &target);
        target = toupper(target);
    }
    if (mode == 'r')
    {
        target = 'A' + rand() % puzzle.labels;
        hero = 1 + rand() % 4;
    }

    // the board is drawn before each move and after it; a move that goes nowhere is not counted
    int turn = 1;
    while (true)
    {
        system("cls");
        printf("Get robot #%d to %c!\n", hero, target);
        puzzle.print(target);

        char who, way;
        printf("Move %d > ", turn);
        if (scanf(" %c", &who) != 1 || tolower(who) == 'x')
            return 0;
        scanf(" %c", &way);
        way = tolower(way);

        int k = who - '1', distance = 0;
        if (k >= 0 && k < 4)
        {
            if (way == 'l') distance = puzzle.push(k, 0, -1, WEST);
            if (way == 'u') distance = puzzle.push(k, -1, 0, NORTH);
            if (way == 'r') distance = puzzle.push(k, 0, 1, EAST);
            if (way == 'd') distance = puzzle.push(k, 1, 0, SOUTH);
        }
        if (distance > 0)
            turn++;
        else
            printf("That robot cannot go that way.\n");
        puzzle.print(target);

        if (puzzle.labelUnder(hero - 1) == target)
            break;
    }
    printf("Target reached in %d moves.\n", turn - 1);
    system("pause");
    return 0;
}
